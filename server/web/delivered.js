// The files that a turn has handed to its user: pictures to look at, and the rest to download.

import { attachment } from "./attachments.js";
import { h } from "./dom.js";

const shown = ({ name, file_name: label, mime_type: type, size }) =>
  attachment(name, label, { size, type });

export const deliveredFiles = ({ files }) => !!files && h("div.chips.delivered", files.map(shown));
