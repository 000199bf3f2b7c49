// Tells the server this device's time zone, which an account takes until one is chosen for it.

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `zone=${zone}; path=/; samesite=lax${secure}`;
