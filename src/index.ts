export { InputError } from "./input/input-error.ts";
