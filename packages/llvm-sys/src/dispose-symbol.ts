// Node 20 defines `Symbol.dispose` in its main context only, and jest runs tests in another. This is Node's own value.
(Symbol as { dispose: symbol }).dispose ??= Symbol.for("nodejs.dispose");
