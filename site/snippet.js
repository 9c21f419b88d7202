// The site may be anywhere, so only the browser knows the address to paste.
const snippet = document.getElementById('snippet');
snippet.textContent = snippet.textContent.replace('embed/', () => new URL('embed/', location.href).href);
