// The class's forms that both hosts show. Each takes its element, Python's facts about it, and the host.
import { ClassResults } from "./class-results.js";
import { Designer } from "./designer.js";
import { SittingForm } from "./sitting-form.js";

export const PARTS = { results: ClassResults, designer: Designer, sitting: SittingForm };
