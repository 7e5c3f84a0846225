// `site/writing.py` writes this file anew: the studio's languages, and the size of each large file.

/** @type {{languages: string[], sizes: Record<string, number>}} */
export const about = { languages: [], sizes: {} };
