import { BROWSER_LIBRARY } from "./browser-library.ts";

/**
 * The pages' one script. A form with `data-passkey` first posts its fields to `<action>/options`, has the passkey
 * answer those, and is then sent as any form is, with the answer added.
 */
export const SCRIPT: string = `${BROWSER_LIBRARY}
addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.passkey) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const problem = form.querySelector("[role=alert]");
  problem.textContent = "";
  form.ariaBusy = "true";
  try {
    if (!SimpleWebAuthnBrowser.browserSupportsWebAuthn()) {
      throw new Error("This browser cannot use passkeys. Open this page in your usual browser.");
    }
    const reply = await fetch(form.action + "/options", { method: "POST", body: new URLSearchParams(new FormData(form)) });
    if (!reply.ok) throw new Error(await reply.text());
    const optionsJSON = await reply.json();
    form.elements.answer.value = JSON.stringify(await SimpleWebAuthnBrowser[form.dataset.passkey]({ optionsJSON }));
    form.submit();
  } catch (error) {
    const isCancel = error.name === "NotAllowedError";
    problem.textContent = isCancel ? "The passkey was not used, so nothing was done. Try again." : error.message;
    form.ariaBusy = null;
  }
});`;
