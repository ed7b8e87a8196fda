import { type ReactElement, useContext, useState } from 'react'
import { numberFormat } from '#core/data/locale.ts'
import { UNKNOWN_NOTATION, notationOfNumber, readNumberIn } from '#core/data/number.ts'
import { fillMessage } from '../config/messages.ts'
import { controlStyle, panelStyle } from '../config/theme.ts'
import type { WidgetLook } from '../config/widget-config.tsx'
import { CompactContext } from '../overlay/compact.ts'

interface EditorPanelProps {
  look: WidgetLook
  rows: readonly unknown[]
  selected: { id?: unknown; value?: unknown } | undefined
  onValue(value: number | null): void
  onDelete(): void
}

// The clipboard API is missing on plain http, which is how closed networks are often served.
function copyText(page: Document, text: string): void {
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  page.addEventListener('copy', fill)
  page.execCommand('copy')
  page.removeEventListener('copy', fill)
}

/** What a person has typed so far, or null. Their locale settles "1,234". */
export function readTyped(text: string, locale: string): number | null {
  const notation = text.includes(',')
    ? notationOfNumber(numberFormat(locale, {}).format(0.5))
    : UNKNOWN_NOTATION
  const value = readNumberIn(text.replace(/,$/, ''), notation)
  return Number.isNaN(value) ? null : value
}

export function EditorPanel({
  look: { palette, messages, locale },
  rows,
  selected,
  onValue,
  onDelete,
}: EditorPanelProps): ReactElement {
  // What is being typed, such as a lone minus sign, before it is a number.
  const [draft, setDraft] = useState<{ id: unknown; text: string }>()
  const isCompact = useContext(CompactContext)
  const gap = isCompact ? 3 : 8
  const control = { ...controlStyle(palette), padding: isCompact ? '3px 6px' : '4px 8px' }
  const button = { ...control, cursor: 'pointer', background: palette.border }
  const json = (): string => `[\n${rows.map((row) => `  ${JSON.stringify(row)}`).join(',\n')}\n]`
  return (
    <div
      role="group"
      aria-label={messages.editor}
      style={{
        ...panelStyle(palette, isCompact),
        display: 'grid',
        gap,
        overflowWrap: 'anywhere',
        pointerEvents: 'auto',
      }}
    >
      {!(isCompact && selected) && <span style={{ color: palette.muted }}>{messages.editorHint}</span>}
      {selected && (
        <div style={{ display: 'flex', flexWrap: 'wrap', gap, alignItems: 'center' }}>
          <strong style={{ flex: 'auto' }}>{String(selected.id ?? '')}</strong>
          <input
            aria-label={messages.value}
            inputMode="decimal"
            value={draft && draft.id === selected.id ? draft.text : String(selected.value ?? '')}
            onBlur={() => setDraft(undefined)}
            onChange={({ target: { value: text } }) => {
              setDraft({ id: selected.id, text })
              onValue(readTyped(text, locale))
            }}
            style={{ ...control, width: 64 }}
          />
          <button type="button" onClick={onDelete} style={button}>
            {messages.deletePoint}
          </button>
        </div>
      )}
      <button
        type="button"
        onClick={({ currentTarget }) => copyText(currentTarget.ownerDocument, json())}
        style={button}
      >
        {fillMessage(messages.copyPoints, { count: String(rows.length) })}
      </button>
    </div>
  )
}
