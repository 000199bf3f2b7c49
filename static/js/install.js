// Offers to put the app on the home screen, where the browser says that it can be.

const button = document.querySelector("[data-install]");

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  button.hidden = false;
  button.onclick = () => {
    button.hidden = true;
    offer.prompt();
  };
});
