while read -r -p "n? " n; do
    printf 'twice: '
    echo "$(echo $((2 * n)))"
done
