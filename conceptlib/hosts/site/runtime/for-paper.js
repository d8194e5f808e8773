// Makes a page of the site ready to be bound into the book, or turns it into the front matter. The result is its title,
// or null if it is a tool that paper has no use for.
async ({ start, number, front }) => {
  const article = document.querySelector(".bd-article");
  if (article.querySelector("[data-work], [data-marking]")) return null;
  if (front) article.innerHTML = front;
  const folio = `@page { @bottom-center { content: counter(page); font: 10pt "Inter Variable", sans-serif } }
    @page :first { counter-increment: page ${start} }`;
  const textContent = `@page { size: A4; margin: 20mm 18mm } ${front ? "" : folio}`;
  document.body.append(Object.assign(document.createElement("style"), { textContent }));
  document.documentElement.classList.add("cl-bound");
  for (const solution of article.querySelectorAll("details:not([class])")) solution.open = true;
  article.getBoundingClientRect(); // Fonts are asked for only once their text is laid out.
  await Promise.allSettled([
    document.fonts.ready,
    ...[...article.querySelectorAll(".cl-still-light img")].map((image) => image.decode()),
  ]);
  const heading = article.querySelector("h1").cloneNode(true);
  heading.querySelectorAll(".headerlink, .section-number").forEach((part) => part.remove());
  return `${number ? `${number}. ` : ""}${heading.textContent}`;
};
