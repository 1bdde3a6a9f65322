export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const now = () => Math.floor(Date.now() / 1000);

/** @param {number} seconds @returns {Promise<void>} */
export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** @param {number} time */
export const written = (time) =>
  new Date(time * 1000).toLocaleString(LANGUAGE, { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });
