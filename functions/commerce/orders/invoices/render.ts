import { formatMoney } from '#shared/commerce/money';
import type { Letterhead } from '#shared/discovery/site/brand';
import { isWordmark, sizeOfPicture } from '#shared/discovery/site/brand-pictures';
import { BRAND_COLOR } from '#shared/web-manifest';
import { type Pdf, renderPdf, type TextStyle, writeText } from '../../../platform/documents/pdf';
import { type Invoice, invoiceTitle } from './model';
import {
  buyerLines,
  amountInWords,
  particulars,
  invoiceRemarks,
  sellerLines,
  serviceLines,
  totalLines,
} from './wording';

// Points, on A4.
const [LEFT, WIDTH, GAP] = [48, 499, 18];
const HALF = (WIDTH - GAP) / 2;
const RIGHT_HALF = LEFT + HALF + GAP;
const AMOUNT_WIDTH = 90;

const BODY: TextStyle = { size: 10, color: '#1a1b1e' };
const STRONG: TextStyle = { ...BODY, weight: 700 };
const LABEL: TextStyle = { size: 8.5, color: '#5c5f66' };
const PICTURE = { height: 36, width: 200 };

const money = (amount: number) => formatMoney(amount, { alwaysPaise: true });

function renderRule(pdf: Pdf, y: number, x = LEFT) {
  pdf
    .moveTo(x, y)
    .lineTo(LEFT + WIDTH, y)
    .lineWidth(0.5)
    .stroke('#ced4da');
  return y + GAP / 2;
}

/** A label above some lines, with the first line emphasized. */
function renderBlock(pdf: Pdf, label: string, lines: string[], box: { x: number; y: number; width: number }) {
  return lines.reduce(
    (y, line, index) => writeText(pdf, line, { ...box, y }, index === 0 ? STRONG : BODY),
    writeText(pdf, label, box, LABEL),
  );
}

/** The academy's logo or icon, with its name unless the logo spells that out. Returns the y coordinate below. */
function renderLetterhead(pdf: Pdf, { name, logo }: Letterhead, picture?: Buffer) {
  const y = 32;
  if (picture) pdf.image(picture, LEFT, y, { fit: [PICTURE.width, PICTURE.height], valign: 'center' });
  if (!logo || !isWordmark(logo)) {
    const { width, height } = logo ? sizeOfPicture(logo) : { width: 1, height: 1 };
    const indent = picture ? (PICTURE.height * width) / height + GAP / 2 : 0;
    writeText(pdf, name, { x: LEFT + indent, y: y + 9, width: WIDTH - indent }, { ...STRONG, size: 14 });
  }
  return y + PICTURE.height + GAP / 2;
}

function renderHeading(pdf: Pdf, invoice: Invoice, picture?: Buffer) {
  const { letterhead } = invoice;
  const accent = letterhead?.color ?? BRAND_COLOR;
  pdf.rect(0, 0, pdf.page.width, 8).fill(accent);
  const top = { x: LEFT, y: letterhead ? renderLetterhead(pdf, letterhead, picture) : 44, width: WIDTH };
  writeText(pdf, 'Original for recipient', { ...top, y: top.y + 12 }, { ...LABEL, align: 'right' });
  let y = writeText(pdf, invoiceTitle(invoice), top, { size: 22, weight: 700, color: accent }) + GAP / 2;

  const facts = particulars(invoice);
  while (facts.length > 0) {
    const row = facts.splice(0, 2).map(([label, value], column) => {
      const box = { x: column === 0 ? LEFT : RIGHT_HALF, y, width: HALF };
      return writeText(pdf, value, { ...box, y: writeText(pdf, label, box, LABEL) }, BODY);
    });
    y = Math.max(...row) + GAP / 3;
  }
  return renderRule(pdf, y + GAP / 3);
}

function renderParties(pdf: Pdf, invoice: Invoice, y: number) {
  const seller = renderBlock(pdf, 'Sold by', sellerLines(invoice), { x: LEFT, y, width: HALF });
  const buyer = renderBlock(pdf, 'Billed to', buyerLines(invoice), { x: RIGHT_HALF, y, width: HALF });
  return renderRule(pdf, Math.max(seller, buyer) + GAP / 2);
}

function renderAmounts(pdf: Pdf, invoice: Invoice, top: number) {
  const figure = (text: string, y: number, style: TextStyle) =>
    writeText(
      pdf,
      text,
      { x: LEFT + WIDTH - AMOUNT_WIDTH, y, width: AMOUNT_WIDTH },
      { ...style, align: 'right' },
    );
  const sum = (label: string, amount: number, y: number, style: TextStyle) => {
    figure(money(amount), y, style);
    return writeText(pdf, label, { x: RIGHT_HALF, y, width: HALF - AMOUNT_WIDTH }, style) + 3;
  };

  figure(money(invoice.quote.price), figure('Amount', top, LABEL), BODY);
  const service = renderBlock(pdf, 'Description', serviceLines(invoice), {
    x: LEFT,
    y: top,
    width: WIDTH - AMOUNT_WIDTH,
  });
  let y = renderRule(pdf, service + GAP / 2);
  for (const { label, amount } of totalLines(invoice)) y = sum(label, amount, y, BODY);
  y = sum(invoice.credits ? 'Total credited' : 'Total paid', invoice.quote.total, y + 3, {
    ...STRONG,
    size: 12,
  });
  return renderBlock(pdf, 'Amount in words', [amountInWords(invoice.quote.total)], {
    x: LEFT,
    y: y + GAP / 2,
    width: WIDTH,
  });
}

/** `picture` is the letterhead's logo, or else its icon. */
export function renderInvoice(invoice: Invoice, picture?: Buffer) {
  // Uses the invoice's date, so that rendering is deterministic.
  const info = {
    Title: `${invoiceTitle(invoice)} ${invoice.number}`,
    Author: invoice.seller.name,
    CreationDate: new Date(invoice.datedAt),
  };
  return renderPdf({ size: 'A4', lang: 'en-IN', info }, (pdf) => {
    let y = renderRule(
      pdf,
      renderAmounts(pdf, invoice, renderParties(pdf, invoice, renderHeading(pdf, invoice, picture))) + GAP,
    );
    for (const remark of invoiceRemarks(invoice))
      y = writeText(pdf, remark, { x: LEFT, y, width: WIDTH }, LABEL);
  });
}
