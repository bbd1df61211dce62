// Stands before <random>, and makes a draw of each call of an engine or of
// uniform_int_distribution. The values are the library's own unless they are forced.
#ifndef GUESS_RANDOM
#define GUESS_RANDOM

#define minstd_rand0 own_minstd_rand0
#define minstd_rand own_minstd_rand
#define mt19937 own_mt19937
#define mt19937_64 own_mt19937_64
#define ranlux24_base own_ranlux24_base
#define ranlux48_base own_ranlux48_base
#define ranlux24 own_ranlux24
#define ranlux48 own_ranlux48
#define knuth_b own_knuth_b
#define default_random_engine own_default_random_engine
#include_next <random>
#undef minstd_rand0
#undef minstd_rand
#undef mt19937
#undef mt19937_64
#undef ranlux24_base
#undef ranlux48_base
#undef ranlux24
#undef ranlux48
#undef knuth_b
#undef default_random_engine

#include <dlfcn.h>

namespace guess_shim {

typedef unsigned long long wide;

// Set within a distribution, whose calls of its engine are all one draw.
inline bool &within_draw() {
    static thread_local bool within;
    return within;
}

// Logs a draw from 0 to `last` with the preloaded library, which may force its value.
inline wide draw(wide last, wide value) {
    static void *log = dlsym(RTLD_DEFAULT, "guess_draw");
    if (!log || within_draw()) return value;
    return reinterpret_cast<uint64_t (*)(uint64_t, uint64_t)>(log)(last + 1, value);
}

// The same, but a range of over 32 bits is logged as its top 32.
inline wide draw_capped(wide last, wide value) {
    const wide most = 0xffffffff, step = (last >> 32) + 1;
    if (last <= most) return draw(last, value);
    const wide given = draw(most, value / step), scaled = given * step;
    if (given == value / step) return value;
    // The low bits keep the remainder by the usual sizes of a range, so that % works as scaling does.
    const wide sizes = 10000ULL * 99 * 101 * 21;
    return step < sizes ? scaled : scaled + (given % sizes + sizes - scaled % sizes) % sizes;
}

template <class Own> struct engine : Own {
    using Own::Own;

    typename Own::result_type operator()() {
        return Own::min() + draw_capped(Own::max() - Own::min(), Own::operator()() - Own::min());
    }
};

} // namespace guess_shim

namespace std {

typedef guess_shim::engine<own_minstd_rand0> minstd_rand0;
typedef guess_shim::engine<own_minstd_rand> minstd_rand;
typedef guess_shim::engine<own_mt19937> mt19937;
typedef guess_shim::engine<own_mt19937_64> mt19937_64;
typedef guess_shim::engine<own_ranlux24_base> ranlux24_base;
typedef guess_shim::engine<own_ranlux48_base> ranlux48_base;
typedef guess_shim::engine<own_ranlux24> ranlux24;
typedef guess_shim::engine<own_ranlux48> ranlux48;
typedef guess_shim::engine<own_knuth_b> knuth_b;
typedef guess_shim::engine<own_default_random_engine> default_random_engine;

template <class Integer = int> struct uniform_int_distribution_ : uniform_int_distribution<Integer> {
    typedef uniform_int_distribution<Integer> own;
    typedef typename own::param_type param_type;

    uniform_int_distribution_() {}
    explicit uniform_int_distribution_(Integer low, Integer high = numeric_limits<Integer>::max())
        : own(low, high) {}
    explicit uniform_int_distribution_(const param_type &range) : own(range) {}

    template <class Engine> Integer operator()(Engine &engine) {
        return (*this)(engine, this->param());
    }

    template <class Engine> Integer operator()(Engine &engine, const param_type &range) {
        const bool within = guess_shim::within_draw();
        guess_shim::within_draw() = true;
        const guess_shim::wide low = range.a(), high = range.b();
        const guess_shim::wide value = own::operator()(engine, range);
        guess_shim::within_draw() = within;
        return low + guess_shim::draw(high - low, value - low);
    }
};

} // namespace std

// <algorithm> may already have declared the library's own, so that one cannot be renamed.
#define uniform_int_distribution uniform_int_distribution_

#endif
