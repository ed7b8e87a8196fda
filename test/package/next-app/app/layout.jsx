export default function Layout({ children }) {
  return (
    <html lang="en">
      <head>
        <link rel="icon" href="data:," />
      </head>
      <body style={{ width: 480, height: 300 }}>{children}</body>
    </html>
  )
}
