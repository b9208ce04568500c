// Runs in the service worker, before Workbox's part of it.

// A host adds the slash that an address lacks. Offline, we must.
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.mode !== "navigate" || /\/$|\.\w+$/.test(url.pathname)) return;
  url.pathname += "/";
  event.respondWith(Response.redirect(url.href));
});

// A new version takes over only from the site's one open page, since another may have a game on it.
self.addEventListener("message", (event) => {
  if (event.data !== "update-if-alone") return;
  event.waitUntil(
    self.clients.matchAll({ includeUncontrolled: true, type: "window" }).then((pages) => {
      const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
      return alone ? self.skipWaiting() : event.source.postMessage("other-pages-open");
    }),
  );
});
