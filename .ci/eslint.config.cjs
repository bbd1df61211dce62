module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals: { process: "readonly" } } },
];
