// Refuses CSS that one of the oldest browsers lacks. A rule that they can do without says why in a disabling comment.
// The plugin needs tslib without declaring it, which is why package.json does.

import { OLDEST } from "./oldest.js";

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    // The plugin overlooks these two.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark"],
    "plugin/browser-compat": [
      true,
      {
        browserslist: OLDEST,
        allow: {
          partialImplementation: true,
          // Or a property would pass without the prefix that a browser needs.
          prefix: false,
          features: [
            // A page looks a little plainer without these, and works the same.
            "at-rules.page",
            "properties.-webkit-tap-highlight-color",
            "properties.overflow-anchor",
            "properties.scrollbar-width",
            "properties.text-wrap",
            // Each engine has its own name for the parts of a progress bar.
            "selectors.-moz-progress-bar",
            "selectors.-webkit-progress-bar",
            "selectors.-webkit-progress-value",
          ],
        },
      },
    ],
  },
};
