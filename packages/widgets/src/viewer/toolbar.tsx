import {
  type ReactElement,
  type RefObject,
  useCallback,
  useContext,
  useState,
  useSyncExternalStore,
} from 'react'
import { panelStyle } from '../config/theme.ts'
import { useWidgetLook } from '../config/widget-config.tsx'
import { CompactContext } from '../overlay/compact.ts'
import { Icon } from './icon.tsx'
import type { ViewerHandle } from './viewer-props.ts'

/** A browser may read a download only after it has asked where to put it. */
const DOWNLOAD_START_MS = 60_000

const ICONS = {
  reset: 'M2.7 9.2A5.4 5.4 0 1 0 3.6 4.9L2.5 6.2M2.4 3v3.3h3.3',
  enlarge: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  shrink: 'M2.5 6H6V2.5M10 2.5V6h3.5M13.5 10H10v3.5M6 13.5V10H2.5',
  save: 'M8 2.5V10M5 7.2l3 3 3-3M2.5 11v2.5h11V11',
}

function Tool({
  label,
  icon,
  onClick,
}: {
  label: string
  icon: string
  onClick: () => unknown
}): ReactElement {
  const { palette } = useWidgetLook()
  const side = useContext(CompactContext) ? 22 : 26
  const [isHovered, setHovered] = useState(false)
  return (
    <button
      type="button"
      title={label}
      aria-label={label}
      onClick={onClick}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
      style={{
        display: 'grid',
        placeItems: 'center',
        width: side,
        height: side,
        padding: 0,
        border: 0,
        borderRadius: 6,
        cursor: 'pointer',
        color: isHovered ? palette.text : palette.muted,
        background: isHovered ? palette.border : 'none',
      }}
    >
      <Icon path={icon} />
    </button>
  )
}

interface ToolbarProps {
  panel: RefObject<HTMLElement | null>
  handle: ViewerHandle
  /** Of the saved file, without its extension. */
  name?: string
}

export function Toolbar({ panel, handle, name }: ToolbarProps): ReactElement {
  const { palette, messages } = useWidgetLook()
  const isCompact = useContext(CompactContext)
  // In a pop-up, the panel's document is not the app's.
  const page = panel.current?.ownerDocument
  const watchFullscreen = useCallback(
    (onChange: () => void) => {
      const target = page ?? panel.current?.ownerDocument
      target?.addEventListener('fullscreenchange', onChange)
      return () => target?.removeEventListener('fullscreenchange', onChange)
    },
    [panel, page],
  )
  // Phones and sandboxed frames have no full screen.
  const screen = useSyncExternalStore<false | 'full' | 'inline'>(
    watchFullscreen,
    () => (page ?? document).fullscreenEnabled && (panel.current?.matches(':fullscreen') ? 'full' : 'inline'),
    () => 'inline',
  )
  const toggleFullscreen = async (): Promise<void> => {
    if (screen === 'full') return panel.current!.ownerDocument.exitFullscreen()
    await panel.current!.requestFullscreen()
    panel.current?.querySelector<HTMLElement>('[role=application]')?.focus()
  }
  const save = async (): Promise<void> => {
    const href = URL.createObjectURL(await handle.toBlob())
    const link = (panel.current?.ownerDocument ?? document).createElement('a')
    Object.assign(link, { href, download: `${name ?? messages.viewer}.png` }).click()
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS)
  }
  return (
    <div
      role="group"
      aria-label={messages.toolbar}
      style={{ ...panelStyle(palette), display: 'flex', padding: isCompact ? 0 : 2, pointerEvents: 'auto' }}
    >
      <Tool label={messages.resetView} icon={ICONS.reset} onClick={handle.resetView} />
      {screen && (
        <Tool
          label={screen === 'full' ? messages.exitFullscreen : messages.fullscreen}
          icon={screen === 'full' ? ICONS.shrink : ICONS.enlarge}
          onClick={toggleFullscreen}
        />
      )}
      <Tool label={messages.savePicture} icon={ICONS.save} onClick={save} />
    </div>
  )
}
