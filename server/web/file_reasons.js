// Why a file was not read, stored or delivered, and what to do, in the page's language.
//
// The server's reason is a few English sentences, which it also stores. One that is not known here
// is shown as it is.

import { language, t } from "./labels.js";

/** These speak to a programmer, about settings that the person at the page cannot change. */
const REWORDED = [
  [
    /is_multimodal_supported/,
    () => t("The model reads only text. Describe it, or paste its text."),
  ],
  [/max_file_size_bytes|max_video_size|max_upload_bytes/, () => t("It is too large. Split it up.")],
  [/exceed (your|their) quota/, () => t("Your files fill your quota. Delete old conversations.")],
  [/given only the file's name/, () => t("This agent gets only a file's name. Paste its text.")],
  [/'documents' extra/, () => t("This server cannot read it. Paste its text.")],
];

// A phrase ends before its last full stop, where the server may name pages, sheets or slides.
const CHINESE_PHRASES = {
  "A font does not say which letters it draws, so text may be wrong and need OCR":
    "有字体未标明对应的文字，读出的内容可能有误，需要 OCR",
  "A table, row or paragraph in it is too big": "其中有表格、行或段落过大",
  "An inserted document is left out; save the file anew in Word":
    "插入的文档未被读取，请在 Word 中重新保存",
  "An output guard would change this document. Deliver it as text":
    "输出检查要求修改此文档，请让智能体以文本形式交付",
  "Conditional number formats and strike-outs are not applied":
    "条件格式中的数字格式和删除线未生效",
  "Drawings are left out, apart from their text": "图形只读取了其中的文字",
  "Embedded objects are left out; attach them as files of their own":
    "嵌入的对象未被读取，请单独附上",
  "Form controls and embedded objects are left out": "表单控件和嵌入的对象未被读取",
  "Hidden or filtered rows and columns are left out": "隐藏或被筛选掉的行和列未被读取",
  "Hidden sheets are left out": "隐藏的工作表未被读取",
  "Hidden slides are left out": "隐藏的幻灯片未被读取",
  "If it is a scan, run OCR on it or attach its pages as images":
    "如果是扫描件，请先做 OCR，或把各页作为图片附上",
  "It has a password. Save a copy without one": "文件有密码，请另存一份不带密码的副本",
  "It is in Office's old format, or has a password. Save it as .docx, .xlsx or .pptx, with none":
    "文件是旧版 Office 格式或带有密码，请另存为不带密码的 .docx、.xlsx 或 .pptx",
  "It is no PDF, .docx, .xlsx, .pptx or UTF-8 text. Save it as one of those":
    "它不是 PDF、.docx、.xlsx、.pptx 或 UTF-8 文本，请另存为其中一种格式",
  "Its XFA form is left out; print it to a new PDF in Adobe Reader":
    "XFA 表单未被读取，请用 Adobe Reader 打印为新的 PDF",
  "Its encoding is not UTF-8, and another one (such as GBK or Windows-1252) cannot be told for certain":
    "它的编码不是 UTF-8，也无法确定是哪一种（如 GBK 或 Windows-1252）",
  "Newer files have used up the room of the model's request. Ask about fewer at once":
    "较新的文件已占满模型的请求空间，请一次少问几个文件",
  "No text was found in it within {} seconds": "{} 秒内未能从中找到文字",
  "No text was found in it": "其中没有找到文字",
  "Pictures are left out; attach those that matter as images":
    "图片未被读取，请把需要的图片单独附上",
  "Reading it takes more than {} MiB of memory, or it is damaged. Split it up, or save it anew":
    "读取它需要超过 {} MiB 内存，或文件已损坏。请拆分或重新保存",
  "Reading it takes more than {} s": "读取它需要超过 {} 秒",
  'Save it as UTF-8, in Excel as "CSV UTF-8", and attach it again':
    "请另存为 UTF-8（Excel 中选“CSV UTF-8”）后重新附上",
  "Some formulas have not been calculated; open the file in Excel and save it":
    "部分公式尚未计算，请用 Excel 打开并保存",
  "Some pages have little or no text, and may be scans that need OCR":
    "部分页面几乎没有文字，可能是需要 OCR 的扫描件",
  "Some paragraphs are numbered 1, 2, 3 in place of their own style":
    "部分段落的编号样式被替换为 1、2、3",
  "Some signs of the font {} are given as {}": "字体 {} 的部分符号被替换为 {}",
  "Split it up": "请拆分后再附上",
  "Stamps, handwriting and attached files are left out": "图章、手写内容和附加文件未被读取",
  "Text that the page does not show is left out": "页面上不可见的文字未被读取",
  "The file is damaged ({}). Save it anew": "文件已损坏（{}），请重新保存",
  "The files that are attached to it are left out": "它的附加文件未被读取",
  "The model gets only the first {} characters. Attach the part that matters":
    "模型只能读到前 {} 个字符，请只附上需要的部分",
  "The model's context has no room left for it. Attach it in a new conversation":
    "模型的上下文已放不下它，请在新对话中附上",
  "The values of a chart are left out; attach it as an image":
    "图表的数值未被读取，请把它作为图片附上",
  "There is no such file. If it has been deleted, attach it again":
    "找不到该文件。如果已被删除，请重新附上",
  "This document is too long for the output guards. Deliver it in parts":
    "文档过长，无法通过输出检查，请让智能体分批交付",
  "Tracked changes are given as accepted, so deleted text is left out":
    "修订按已接受处理，被删除的文字未被读取",
  "Unpacked, it is over {} MiB": "解压后超过 {} MiB",
  "What lies outside a slide is left out": "幻灯片以外的内容未被读取",
};

const chinesePlaces = (places) =>
  places
    .replace(/page (\d+)/g, "第 $1 页")
    .replace(/slide (\d+)/g, "第 $1 张幻灯片")
    .replace(/(^|, )sheet /g, "$1工作表 ")
    .replaceAll(", ", "、");

function translated(text, [english, chinese]) {
  const pattern = english.replace(/[.()]/g, "\\$&").replaceAll("{}", "(.+?)");
  return text.replace(new RegExp(`${pattern}(?: \\((.+?)\\))?\\.(?: |$)`, "g"), (_, ...found) => {
    const phrase = chinese.replaceAll("{}", () => found.shift());
    const [places] = found;
    return places ? `${phrase}（${chinesePlaces(places)}）。` : `${phrase}。`;
  });
}

export function inPlainWords(reason) {
  const [, reword] = REWORDED.find(([pattern]) => pattern.test(reason)) ?? [];
  if (reword) return reword();
  return language === "en" ? reason : Object.entries(CHINESE_PHRASES).reduce(translated, reason);
}
