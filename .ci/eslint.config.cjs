module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { process: "readonly" } } },
  { files: ["**/review/script/*.js"], languageOptions: { globals: require("globals").browser } },
];
