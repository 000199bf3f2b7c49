// The oldest browsers that the README promises.
export const OLDEST = ["safari 16.0", "ios_saf 16.0", "chrome 105", "firefox 121"];
