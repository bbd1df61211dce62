module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { process: "readonly" } } },
  { files: ["**/review.js"], languageOptions: { globals: require("globals").browser } },
];
