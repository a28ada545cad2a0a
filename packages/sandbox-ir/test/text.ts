// Comparing printed IR.

/** Text without the comments that list predecessors, whose order follows the use lists. */
export function comparable(text: string): string {
  return text.replace(/ *; preds = .*/g, "");
}
