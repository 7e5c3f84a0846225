/** Python said no. The message is a sentence for the user. */
export class RefusedError extends Error {}

/** Python did not answer: the studio has been stopped. */
export class UnreachableError extends Error {}
