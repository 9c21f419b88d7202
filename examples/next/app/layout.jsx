export const metadata = { title: 'A duck pond in Next.js', icons: 'data:,' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ maxWidth: '60rem', margin: '2rem auto', fontFamily: 'system-ui, sans-serif' }}>
        {children}
      </body>
    </html>
  );
}
