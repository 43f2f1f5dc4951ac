// Starts the console.
export {};
