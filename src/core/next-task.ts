/** Lets the page take input and paint, between two pieces of work. */
export const nextTask = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
