import type { Meta, StoryObj } from '@storybook/react-vite'
import { useState } from 'react'
import { ModelWidget, type ModelWidgetProps } from 'twinglow'
import { DATA_HALL_URL } from '../support/data-hall.ts'
import { RACK_STATES, type Rack, hallRacks } from '../support/hall-states.ts'

const racks = hallRacks()

export default { title: 'Widgets/ModelWidget', component: ModelWidget } satisfies Meta<typeof ModelWidget>

/** A click on a rack selects it, and isolates its row. */
export const OneTag: StoryObj<ModelWidgetProps<Rack, string>> = {
  args: { title: 'Simulated racks', states: RACK_STATES },
  render: function Picker(props) {
    const [selected, select] = useState<string | null>('Rack E04')
    return (
      <ModelWidget
        src={DATA_HALL_URL}
        data={racks}
        selected={selected}
        onSelect={select}
        onPointerMissed={() => select(null)}
        isolate={selected && [`Row ${selected[5]}`, 'Floor']}
        {...props}
      />
    )
  },
}
