import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { Pin, Tour, type TourProps, Viewer } from 'twinglow'
import { Plant } from './plant.tsx'

const stops = [
  { hold: 2, part: undefined },
  ...['Tank 1', 'Gas holder', 'Hall'].map((part) => ({ to: { part }, hold: 3, part })),
]

export default {
  title: 'Widgets/Tour',
  component: Tour,
  argTypes: { stops: { control: false } },
} satisfies Meta<typeof Tour>

/** A pin names each stop. Drag the view, and the tour waits until you have left it alone. */
export const WithCaptions: StoryObj<Pick<TourProps, 'loop' | 'paused' | 'resumeAfter'>> = {
  args: { loop: true, paused: false, resumeAfter: 5 },
  render: function WithCaptions(props) {
    const [part, setPart] = useState<string>()
    return (
      <Viewer>
        <Plant />
        <Tour {...props} stops={stops} onStop={(_, stop) => setPart(stop.part)} />
        {part && <Pin at={{ part }}>{part}</Pin>}
      </Viewer>
    )
  },
}
