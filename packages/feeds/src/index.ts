// Product feeds, written from any catalog.
export {};
