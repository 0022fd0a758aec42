import { InputError, type Text, toText } from "../core/index.js";

export function errorText(error: unknown): Text {
  return error instanceof InputError ? error.text : toText(String(error));
}
