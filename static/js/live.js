// Loads the live class's module for a page that does not yet name its own.
import(`./live/${["projector", "console", "phone"].find((name) => document.body.classList.contains(name))}.js`);
