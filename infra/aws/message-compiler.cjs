// Stands in for Lingui's compiler in the bundles. It builds its lexer when loaded, and most calls format no message.
exports.compileMessage = (message) => require('./compile-message.cjs').compileMessage(message);
