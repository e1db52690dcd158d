/** How a flag is written in an exported table or course file. */
export const yesOrNo = (flag?: boolean) => (flag ? 'yes' : 'no');
