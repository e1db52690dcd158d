import { describe, expect, it } from 'vitest';
import { renderFormula } from '#shared/text/tex';
import { readQuestions } from '..';
import { parseXml } from '../../../../platform/xml';
import { ommlToTex } from './omml';

const tex = String.raw;

describe("Word's equations", () => {
  /** `[x]` stands for a run of text. */
  const convert = (omml) =>
    ommlToTex(parseXml(`<oMath>${omml.replace(/\[(.+?)\]/g, '<r><t>$1</t></r>')}</oMath>`, {}));

  it.each([
    ['[5% {a_b} #&lt;]', tex`5\%\ \{a\_b\}\ \#\lt `],
    ['<f><num>[1]</num><den>[x]</den></f>', tex`\frac{1}{x}`],
    ['<f><fPr><type val="lin"/></fPr><num>[a+b]</num><den>[c]</den></f>', '(a+b)/c'],
    ['<sSup><e><sSup><e>[a]</e><sup>[b]</sup></sSup></e><sup>[c]</sup></sSup>', '{a^{b}}^{c}'],
    ['<sPre><sub>[6]</sub><sup>[14]</sup><e>[C]</e></sPre>', '{}_{6}^{14}C'],
    ['<rad><deg>[3]</deg><e>[x]</e></rad>', tex`\sqrt[{3}]{x}`],
    [
      '<nary><naryPr><chr val="∑"/><supHide/></naryPr><sub>[i]</sub><sup>[n]</sup><e>[i]</e></nary>',
      '∑_{i}i',
    ],
    [
      '<d><dPr><begChr val="{"/><endChr val=""/></dPr><e><eqArr><e>[x&amp;=1]</e><e>[y&amp;=2]</e></eqArr></e></d>',
      tex`\left\{\begin{aligned}x & =1 \\ {}y & =2\end{aligned}\right.`,
    ],
    [
      '<func><fName><limLow><e><r><rPr><sty val="p"/></rPr><t>lim</t></r></e><lim>[x→0]</lim></limLow></fName><e>[x]</e></func>',
      tex`\lim _{x→0}x`,
    ],
    [
      '<acc><accPr><chr val="\u20d7"/></accPr><e>[AB]</e></acc><acc><e>[i]</e></acc>',
      tex`\overrightarrow{AB}\hat{i}`,
    ],
    ['<bar><barPr><pos val="top"/></barPr><e>[A]</e></bar>', tex`\overline{A}`],
    ['<groupChr><groupChrPr><chr val="→"/></groupChrPr><e>[∆]</e></groupChr>', tex`\xrightarrow{\Delta }`],
    ['<r><rPr><nor/></rPr><t>if a_b</t></r>[बल]<del>[x]</del>', tex`\text{if a\_b}\text{बल}`],
  ])('become TeX that is drawn (%#)', (omml, expected) => {
    expect(convert(omml)).toBe(expected);
    expect(renderFormula(`\\(${expected}\\)`)).toHaveProperty('html');
  });
});

describe('MathML in a cell', () => {
  const read = (cell) =>
    readQuestions(Buffer.from(`question,answer\n"${cell.replaceAll('"', '""')}",1`), 'a.csv');

  it.each([
    ['<mfrac><mi>a</mi><msqrt><mn>2</mn></msqrt></mfrac>', tex`\frac{a}{\sqrt{2}}`],
    [
      '<mi>sin</mi><mo>&ApplyFunction;</mo><mi>&theta;</mi><mo>&lt;</mo><msup><mi>x</mi><mn>2</mn></msup>',
      tex`\sin θ\lt x^{2}`,
    ],
    [
      '<mrow><mo>[</mo><mtable><mtr><mtd><mn>1</mn></mtd><mtd><mn>2</mn></mtd></mtr></mtable><mo>]</mo></mrow>',
      tex`\left[\begin{matrix}1 & 2\end{matrix}\right]`,
    ],
    [
      '<mmultiscripts><mi>C</mi><mi>r</mi><none/><mprescripts/><none/><mi>n</mi></mmultiscripts>',
      '{}^{n}C{}_{r}',
    ],
    ['<semantics><mover><mi>v</mi><mo>→</mo></mover><annotation>v</annotation></semantics>', tex`\vec{v}`],
  ])('becomes TeX (%#)', async (mathml, expected) => {
    const math = `<math xmlns="http://www.w3.org/1998/Math/MathML">${mathml}</math>`;
    for (const cell of [`<p>Find ${math}.</p>`, `Find ${math}.`])
      expect(await read(cell)).toMatchObject({
        questions: [{ text: `Find \\(${expected}\\).` }],
        warnings: [],
      });
  });

  it.each(['In MathML, what is <math><mi>x</mi></math>?', 'What is `<math><mi>x</mi></math>`?'])(
    'stays text in %s',
    async (cell) => {
      expect((await read(cell)).questions).toMatchObject([{ text: cell }]);
    },
  );
});
