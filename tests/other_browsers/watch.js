// Runs before the page's own scripts, and tells the gate of each error.
{
  const address = document.currentScript.src;
  const tell = (error) => {
    const request = new XMLHttpRequest();
    // It waits for the answer, so that a reload cannot lose the report.
    request.open("POST", address, false);
    request.send(`${error}\n${error?.stack ?? ""}`);
  };
  const write = console.error;
  console.error = (...parts) => {
    tell(parts.join(" "));
    write(...parts);
  };
  addEventListener("error", (event) => tell(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => tell(event.reason));
  addEventListener("securitypolicyviolation", (event) =>
    tell(`${event.effectiveDirective} forbids ${event.blockedURI}`),
  );
  window.isWatched = true;
}
