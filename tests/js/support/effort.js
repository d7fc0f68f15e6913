// How many examples a test tries, as in tests/support/effort.py.
const ONE_IN = process.env.WEBVIZ_THOROUGH ? 1 : 5;

export const scale = (count) => Math.ceil(count / ONE_IN);

export const sample = (examples) => examples.filter((_, index) => index % ONE_IN === 0);
