// Stands in for Lingui's compiler in the bundles. It builds its lexer when loaded, and most calls format no message.
exports.compileMessage = (message) =>
  require('../../node_modules/@lingui/message-utils/dist/compileMessage.cjs').compileMessage(message);
