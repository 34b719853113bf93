// What a person does on the slate for real cards.

import { press } from "./browser.js";

export const AT_SLATE = { firstPage: "?slate" };

/** Types into the open dialog of the players, from the first seat on. */
export async function nameThePlayers(page, names) {
  for (const [seat, name] of names.entries()) await page.locator("#names input").nth(seat).fill(name);
  await press(page, "#names button");
}

/** Enters a turn in the open dialog. Apart from `call`, the keys are the names of its fields. */
export async function fillIn(page, turn) {
  for (const [name, value] of Object.entries(turn)) {
    const field = `#entry [name="${name}"]`;
    if (name === "call") await press(page, `#entry [value="call ${value}"]`);
    else if (name === "caller") await press(page, `${field}[value="${value}"]`);
    else if (name === "bid") await page.selectOption(field, value);
    else if (value === true) await press(page, field);
    else await page.fill(field, String(value));
  }
}

export async function write(page, turn) {
  await press(page, "#write");
  await fillIn(page, turn);
  await press(page, "#submit");
}

/** Opens the turn with this number. */
export async function correct(page, number) {
  await press(page, "#open-turns");
  await press(page, `#sheet .turn:nth-last-child(${number})`);
}
