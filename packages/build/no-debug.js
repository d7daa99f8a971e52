// What an inlined library gets for "debug", which needs a terminal module that workerd lacks.
export default () => () => {};
