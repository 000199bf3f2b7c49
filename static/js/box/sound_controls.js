// The offer of sound before a shift's first hand, and the switch for it in a pause.

export function connectSoundControls(root, sound) {
  const offer = root.querySelector("[data-sound-offer]");
  const toggle = root.querySelector("[data-sound]");
  toggle.checked = sound.isOn;
  toggle.addEventListener("change", () => sound.turn(toggle.checked));

  // One of the two is enough at a time.
  function showTheOffer(isShown) {
    offer.hidden = !isShown;
    toggle.closest("label").hidden = isShown;
  }
  showTheOffer(!sound.isChosen);
  offer.closest("dialog").addEventListener("close", () => showTheOffer(false));
  offer.addEventListener("click", () => {
    toggle.checked = true;
    sound.turn(true);
  });

  // Not as a dialog closes, which is reported too late for iOS to count it as part of the tap.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => sound.wake(), { capture: true });
}
