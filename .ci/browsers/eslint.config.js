// Refuses syntax, built-in functions and browser interfaces that one of the oldest browsers lacks.

import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";
import { OLDEST } from "./oldest.js";

export default [
  compat.configs["flat/recommended"],
  esX.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { globals: globals.browser },
    settings: {
      targets: OLDEST,
      lintAllEsApis: true,
      // Without types, a method is known only by its name.
      "es-x": { aggressive: true },
    },
    rules: {
      // Safari has these two parts of ES2022 only from 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // All of the oldest browsers have this part of ES2023.
      "es-x/no-array-prototype-findlast-findlastindex": "off",
    },
  },
];
