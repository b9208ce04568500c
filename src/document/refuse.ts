import { InputError } from "../input/input-error.ts";

/** Stops at a mistake in one of a component's props, or in the component as a whole if `field` is empty. */
export function refuse(field: string, message: string, hint?: string): never {
  throw new InputError({ place: field && `field "${field}"`, message, hint });
}
