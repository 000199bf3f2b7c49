// Tells the server what the dealer did. Each message names its turn, so one that arrives twice counts once.

import { causeOf, hideBanner, showRetry } from "../error_banner.js";
import { deliver } from "../server.js";

export class Line {
  isCut = false;

  constructor(form) {
    this.form = form;
  }

  /** Tries until the server answers. Gives its `reply` and whether it `wasRetried`, or else its `refusal`. */
  async send(message) {
    const { status, text } = await deliver(this.form.action, {
      body: () => new URLSearchParams([...new FormData(this.form), ...Object.entries(message)]),
      onFailure: (failure) => {
        this.isCut = true;
        showRetry(failure, this.form.dataset.retry);
      },
    });
    const wasRetried = this.isCut;
    this.isCut = false;
    hideBanner();
    if (status !== 200) return { refusal: { ...causeOf(text), isSignedOut: status === 401 } };
    return { reply: JSON.parse(text), wasRetried };
  }
}
