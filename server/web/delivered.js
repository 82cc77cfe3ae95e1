// The files that a turn has handed to its user: pictures to look at, and the rest to download.

import { attachment } from "./attachments.js";
import { h } from "./dom.js";

const UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];

function formatSize(bytes) {
  const power = Math.min(Math.floor(Math.log10(bytes || 1) / 3), UNITS.length - 1);
  const style = { style: "unit", unit: UNITS[power], unitDisplay: "narrow" };
  const size = bytes / 1000 ** power;
  return size.toLocaleString(document.documentElement.lang, { ...style, maximumFractionDigits: 1 });
}

const chip = ({ name, file_name: label, mime_type: type, size }) =>
  attachment(name, label, { note: formatSize(size), type });

export const deliveredFiles = ({ files }) => !!files && h("div.chips.delivered", files.map(chip));
