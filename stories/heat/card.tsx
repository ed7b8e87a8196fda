import type { ReactElement, ReactNode } from 'react'

/** A plain panel for a story's own text, on either theme. */
export function Card({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section
      style={{
        padding: '10px 14px 12px',
        border: '1px solid #8b94a340',
        borderRadius: 8,
        background: '#8b94a31f',
        backdropFilter: 'blur(12px)',
        fontSize: 13,
        fontVariantNumeric: 'tabular-nums',
      }}
    >
      <h2 style={{ margin: '0 0 6px', fontSize: 13 }}>{title}</h2>
      {children}
    </section>
  )
}
