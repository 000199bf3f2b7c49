// Values that outlast a reload. Each belongs to the account that was signed in when it was written.
// Where the browser's storage is switched off or full, nothing is kept, and the caller goes on with what it has.

/** The one kind of value that outlasts signing out: an examiner's marks that the server does not have yet. */
export const UNSENT_MARKS = "practical";

// It is empty when nobody is signed in, and missing on an error page that cannot tell.
export const { account } = document.documentElement.dataset;

/** `area` is "sessionStorage" or "localStorage": even looking either up can throw. */
function inStorage(area, use) {
  try {
    return use(window[area]);
  } catch {
    return null;
  }
}

/** `name` tells apart several values of one kind. */
export function stored(area, kind, name = "") {
  const key = `${kind} ${account} ${name}`;
  return {
    read: () => inStorage(area, (storage) => JSON.parse(storage.getItem(key))),
    write(value) {
      inStorage(area, (storage) =>
        value === null ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value)),
      );
    },
  };
}

/** What is stored for any account. */
export function listStored(area) {
  return (inStorage(area, Object.keys) ?? []).map((key) => {
    const [kind, owner, ...name] = key.split(" ");
    return { key, kind, owner, name: name.join(" ") };
  });
}

/** The Clear-Site-Data header cannot do this: it needs HTTPS, and would erase unsent marks too. */
function eraseOtherAccounts(area) {
  for (const { key, kind, owner } of listStored(area)) {
    if (owner !== account && kind !== UNSENT_MARKS) window[area].removeItem(key);
  }
}

if (account !== undefined) {
  eraseOtherAccounts("localStorage");
  eraseOtherAccounts("sessionStorage");
}
