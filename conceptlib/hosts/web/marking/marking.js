// The script that only the marking page loads.
import { MarkingPage } from "./marking-page.js";

for (const root of document.querySelectorAll("[data-marking]")) new MarkingPage(root);
