// A fault's content for a person who has filled in a form or typed a command, and knows no JSONPath.

/** "$.tracking_url: must be a link" gives "The tracking URL must be a link". Other texts stay as they are. */
export function forPeople(content: string): string {
  const [, path, problem = ""] = /^\$((?:\.\w+|\[\d+\])*): (.*)$/s.exec(content) ?? [];
  if (path === undefined) return content;
  const member = /\.(\w+)$/.exec(path)?.[1] ?? (path ? "entry" : "request");
  const subject = `The ${member.replaceAll("_", " ").replace(/\burl\b/, "URL")}`;
  // Our own problems go on from their subject. The validator's are sentences.
  return /^[a-z]/.test(problem) ? `${subject} ${problem}` : `${subject} is not accepted. ${problem}`;
}
