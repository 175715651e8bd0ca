extends RefCounted
## Gives the numbers of C++'s std::mt19937.

const SIZE := 624

var _state := PackedInt64Array()
var _next := SIZE


func _init(first: int) -> void:
	_state.append(first)
	for index: int in range(1, SIZE):
		_state.append((1812433253 * (_state[-1] ^ _state[-1] >> 30) + index) & 0xFFFFFFFF)


func next() -> int:
	if _next == SIZE:
		for index: int in SIZE:
			var joined := _state[index] & 0x80000000 | _state[(index + 1) % SIZE] & 0x7FFFFFFF
			_state[index] = _state[(index + 397) % SIZE] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
		_next = 0
	var bits := _state[_next]
	_next += 1
	bits ^= bits >> 11
	bits ^= bits << 7 & 0x9D2C5680
	bits ^= bits << 15 & 0xEFC60000
	return bits ^ bits >> 18
