export function fit(room) {
  for (let scale = 1.4; scale > 0.5; scale -= 0.05) {
    room.style.setProperty("--fit", scale);
    if (document.documentElement.scrollHeight <= innerHeight) break;
  }
}
