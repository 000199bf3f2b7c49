// A value that outlasts a reload. Where the browser's storage is switched off or full, it lasts as long as the page.

/** `area` is "sessionStorage" or "localStorage": even looking either up can throw. */
export function stored(area, name) {
  return {
    read() {
      try {
        return JSON.parse(window[area].getItem(name));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) window[area].removeItem(name);
        else window[area].setItem(name, JSON.stringify(value));
      } catch {
        // The caller still has the value.
      }
    },
  };
}
