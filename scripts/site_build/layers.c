// The arithmetic of tiletum.bots.network, for the browser, which has no NumPy.
// Its one caller is tiletum.bots.wasm_network, with the shipped weights.

#include <Python.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const uint8_t *largest;
  const float *first, *first_bias, *second, *second_bias, *last, *last_bias, *direct;
  int row, inputs, first_units, second_units, outputs, sources;
} Network;

// The sums of one row before the first ReLU, and those of the direct line.
typedef struct {
  float *first, *direct;
} Sums;

// What is made of a row and its outputs: a new reference, or NULL.
typedef PyObject *(*Answer)(const Network *, const uint8_t *row, const float *outputs);

static inline void add_scaled(float *restrict sums, const float *restrict weights, float by, int count) {
  for (int i = 0; i < count; i++) sums[i] += by * weights[i];
}

static void add_changes(const Network *net, Sums sums, const uint8_t *from, const uint8_t *to) {
  for (int i = 0; i < net->inputs; i++) {
    if (to[i] == from[i]) continue;
    add_scaled(sums.first, net->first + i * net->first_units, to[i] - from[i], net->first_units);
    add_scaled(sums.direct, net->direct + i * net->sources, to[i] - from[i], net->sources);
  }
}

// A ReLU and then a layer, in which the units that are off cost nothing.
static void layer(const float *in, int ins, const float *weights, const float *bias, float *out, int outs) {
  memcpy(out, bias, outs * sizeof *out);
  for (int i = 0; i < ins; i++)
    if (in[i] > 0) add_scaled(out, weights + i * outs, in[i], outs);
}

static PyObject *answers(const Network *net, const uint8_t *rows, Py_ssize_t count, Answer answer) {
  uint8_t base[net->row], row[net->row];
  float base_first[net->first_units], first[net->first_units];
  float base_direct[net->sources], direct[net->sources];
  float second[net->second_units], outputs[net->outputs];
  memset(base, 0, sizeof base);
  memset(base_direct, 0, sizeof base_direct);
  memcpy(base_first, net->first_bias, sizeof base_first);

  PyObject *found = PyList_New(count);
  for (Py_ssize_t place = 0; found && place < count; place++, rows += net->row) {
    for (int i = 0; i < net->row; i++) row[i] = rows[i] < net->largest[i] ? rows[i] : net->largest[i];
    // The positions of a batch differ in few inputs, so all but the first are worked out from it.
    if (place == 0) {
      add_changes(net, (Sums){base_first, base_direct}, base, row);
      memcpy(base, row, sizeof base);
    }
    memcpy(first, base_first, sizeof first);
    memcpy(direct, base_direct, sizeof direct);
    add_changes(net, (Sums){first, direct}, base, row);
    layer(first, net->first_units, net->second, net->second_bias, second, net->second_units);
    layer(second, net->second_units, net->last, net->last_bias, outputs, net->outputs);
    add_scaled(outputs, direct, 1, net->sources);

    PyObject *made = answer(net, row, outputs);
    if (made) PyList_SET_ITEM(found, place, made);
    else Py_CLEAR(found);
  }
  return found;
}

// The arguments are the fields of a Network as bytes, in their order, and then the rows.
static PyObject *run(PyObject *arguments, Answer answer) {
  Network net;
  Py_buffer rows;
  Py_ssize_t row, first, first_bias, second_bias, last_bias, direct, unused;
  if (!PyArg_ParseTuple(arguments, "(y#y#y#y#y#y#y#y#)y*", &net.largest, &row, &net.first, &first,
                        &net.first_bias, &first_bias, &net.second, &unused, &net.second_bias, &second_bias,
                        &net.last, &unused, &net.last_bias, &last_bias, &net.direct, &direct, &rows))
    return NULL;
  net.row = row;
  net.inputs = first / first_bias;
  net.first_units = first_bias / sizeof(float);
  net.second_units = second_bias / sizeof(float);
  net.outputs = last_bias / sizeof(float);
  net.sources = direct / sizeof(float) / net.inputs;
  PyObject *found = answers(&net, rows.buf, rows.len / row, answer);
  PyBuffer_Release(&rows);
  return found;
}

static PyObject *each_source(const Network *net, const uint8_t *row, const float *outputs) {
  PyObject *found = PyList_New(net->sources);
  for (int i = 0; found && i < net->sources; i++) {
    PyObject *vp = PyFloat_FromDouble(outputs[i]);
    if (vp) PyList_SET_ITEM(found, i, vp);
    else Py_CLEAR(found);
  }
  return found;
}

static PyObject *later_and_unspent(const Network *net, const uint8_t *row, const float *outputs) {
  float later = 0, unspent = 0;
  for (int i = 0; i < net->sources; i++) later += outputs[i];
  for (int i = 0; i < net->row - net->inputs; i++) unspent += outputs[net->sources + i] * row[net->inputs + i];
  return Py_BuildValue("ff", later, unspent);
}

static PyObject *by_source(PyObject *module, PyObject *arguments) { return run(arguments, each_source); }

static PyObject *values(PyObject *module, PyObject *arguments) { return run(arguments, later_and_unspent); }

static PyMethodDef functions[] = {
    {"by_source", by_source, METH_VARARGS, "For each row, the VP to come from each source."},
    {"values", values, METH_VARARGS, "For each row, the VP of later turns and those left in this one."},
    {NULL},
};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "layers", .m_methods = functions};

PyMODINIT_FUNC PyInit_layers(void) { return PyModuleDef_Init(&definition); }
